"""`/pendu`"""
