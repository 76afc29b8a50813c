"""The workflow's jobs that join several layers of the package: each reads files, calls it, and writes files."""
