code: it
name: Italian
