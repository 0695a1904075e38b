"""`/classement`"""
