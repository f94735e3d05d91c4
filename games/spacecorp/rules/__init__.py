"""The rules, which change the state and ask prompts. They know nothing of the text or the coach."""
