code: es
name: Spanish
