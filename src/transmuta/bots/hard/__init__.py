"""`hard`: the search, its network, and the network's inputs."""
