"""The runner, the check of the configuration, and every function that a rule calls: one module for each rule file."""
