"""The art: everything under public/modelos/ is modelled in code here and rendered with Blender."""
