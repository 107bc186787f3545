"""Scoring labelled cases: `running` makes trials, `judge` marks them, `report` sums them up."""
