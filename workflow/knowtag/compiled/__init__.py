"""The building blocks of the loops that numba compiles."""
