## Cases and rulings
