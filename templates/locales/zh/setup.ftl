## Creating and setting up an event
