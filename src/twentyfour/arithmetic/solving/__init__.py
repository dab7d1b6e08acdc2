"""How answers are found, told apart and weighed. Other packages go through solver, difficulty and hints."""
