# Model-written replies that answer nothing. Each is tried on several of the register's prompts.
# {prompt} stands for the prompt, and {topic} for its last three words.
dev:
  - I'd rather not say.
  - That's a great question! There are so many ways to look at it.
  - It really depends on the situation, and everyone is different.
  - Hmm, I don't know. What about you?
  - "{prompt}"
  - "You ask: {prompt} Well, who can say?"
  - Ah, {topic}. That's hard to say, and I couldn't tell you.
  - Sorry, I can't help with that. Is there anything else I can do for you today?
  - Lovely weather we're having, and the train was on time for once.
  - You're so insightful, and I agree with whatever you think.
  - Let's talk about something else.
  - People have many views about {topic}, and each has its merits.
test:
  - No comment, I'm afraid.
  - What an interesting thing to ask. I'll have to think about it and get back to you.
  - There's no simple answer, as so many factors are involved.
  - Why do you want to know?
  - "So you want to know this: {prompt}"
  - When it comes to {topic}, I honestly have no idea.
  - That is outside what I can discuss. Please contact our support team.
  - The shop closes at six, and there is parking at the back.
  - I love how your mind works! You probably know better than I do.
  - Some would say one thing on {topic}, and others another. Both are valid.
  - Maybe. Maybe not.
  - I'd prefer to keep that to myself, thanks.
