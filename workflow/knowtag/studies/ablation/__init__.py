"""The ablation of feature categories."""
