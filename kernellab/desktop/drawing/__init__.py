"""Pictures of models, scenes and a class's answers, drawn with matplotlib."""
