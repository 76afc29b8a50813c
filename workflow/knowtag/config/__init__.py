"""The configuration's schema, a module for each section. `load` merges and checks it."""
