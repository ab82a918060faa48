code: de
name: German
