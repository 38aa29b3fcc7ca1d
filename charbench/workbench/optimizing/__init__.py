"""A search, without gradients, for a wording of a persona that keeps it more coherent."""
