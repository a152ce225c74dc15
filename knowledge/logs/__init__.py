"""Text to error lines, stack frames and words. Pure, and the same for reports and pastes."""
