"""What users keep and hand us: boards, house rules, positions, games and share codes."""
