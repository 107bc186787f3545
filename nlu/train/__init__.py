"""Training: labelled cases become a pack's model. It needs the `train` extra."""
