"""`/wordle` and `/libre`"""
