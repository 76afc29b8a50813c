"""One lattice and one model format, and the engines that fill them."""
