"""The parts of `findings`, the default system."""
