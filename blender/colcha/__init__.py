"""The quilt that Parchís and Parqués are played on, and what stands on it."""
