## A game's board and scoresheet
