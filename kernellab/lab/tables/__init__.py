"""Read a user's table, and take from it the inputs and the classes or the number to predict.

table = reading.read_table(data)
chosen = choice.choose(table, label="species")
points = selection.select(table, chosen)
"""
