"""Training for the evaluation of `hard`. Not part of the package."""
