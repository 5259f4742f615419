"""The designer's lab: simulate, measure, compare, tune and report.

Workers import `batches` and `measure` alone, which need neither NumPy nor SciPy.
"""
