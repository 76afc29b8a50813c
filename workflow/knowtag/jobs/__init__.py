"""The runner, and every function that a rule calls: one module for each rule file."""
