"""Expert's judgement: what it knows, the features of each choice, and the network."""
