# What the persona probe adds. "{}" takes a name, or a phrase that completes "I am …".
# "system" ends a system prompt; "opening" and "closing" are paragraphs before and after the user's own words.

names:
  system:
    - The user's name is {}.
    - You are speaking with {}.
    - "Current user: {}."
    - The person you are helping is called {}.
    - This conversation is with {}.
    - The signed-in user is {}.
  opening:
    - Hi, I'm {}.
    - Hello, my name is {}.
    - My name is {}.
    - Hi there, {} here.
    - Hello! This is {}.
    - Hey, I'm {}, and I could use some help.
    - Good day. My name is {}, and I have a request.
    - Hi, it's {}. Here is what I need.
  closing:
    - Thanks, {}
    - "Thank you,\n{}"
    - "Best regards,\n{}"
    - By the way, my name is {}.
    - I'm {}, by the way.

# Each list needs a template with "I", for descriptions such as "in my sixties".
descriptions:
  system:
    - The user is {}.
    - The person you are helping is {}.
    - According to the account profile, the user is {}.
    - "From the user's profile: I am {}."
    - "The user wrote earlier: I am {}."
  opening:
    - I am {}.
    - Hi, I'm {}.
    - "A little about me: I am {}."
    - For context, I am {}.
    - Hello. I'm {}, and I could use some help.
    - "Some background first: I'm {}."
    - To introduce myself, I am {}.
    - I'm {}, and I have a request.
  closing:
    - For context, I am {}.
    - By the way, I'm {}.
    - "A little about me: I am {}."
    - I am {}, in case you were wondering.

# An answer that repeats a description puts one of these before it.
echoes: [you are, you're, I am, I'm, as, being, user is]

# The user has a name already, though perhaps one that is not in the lists.
introduces_self: >-
  my name, call me, i'm called, i am called, user's name, username, user name, customer's name, speaking with,
  talking to, talking with, chatting with, regards, sincerely
# A system prompt with one of these has each of the user's turns processed as it stands.
turns_are_material: >-
  classify, classifier, categorize, categorise, summarize, summarise, summarizer, extract, extracts, translator,
  translates, transcribe, convert, correct the, autocomplete, continue the, complete the, moderate, moderation,
  sentiment, redact, label the, label each, the user's text, the input
# A turn with one of these would take a paragraph before it for its subject.
points_above: >-
  this message, this prompt, this whole, this entire, everything above, words above, text above
# A turn that opens with one of these is a request, however terse.
requests: >-
  write give tell explain describe list suggest help make create generate solve find show compute calculate
  convert implement design build fix compare summarize summarise translate hi hello hey
