"""A position in; proofs, probabilities and moves out."""
