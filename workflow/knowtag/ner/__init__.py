"""Named-entity recognition: training a model, tagging with it, and explaining its tags."""
