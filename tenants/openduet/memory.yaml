# The background passes over each person's memory. Each runs at its `cron`, in that person's time zone,
# and only if their memories have changed. `enabled: false` turns one off. The server adds the format
# of the answer to each prompt.
consolidate:
  cron: "30 3 * * *"
  prompt: >
    You tidy the notes that an assistant keeps about one person. Find notes that say the same thing,
    and notes that a later one corrects or replaces, and write one note in place of each such group.

    Keep every name, number and date that still holds, and add nothing. Write in the language of the
    notes. Notes that are only on the same subject stay apart. When in doubt, leave them as they are.

profile:
  cron: "0 * * * *"
  prompt: >
    You write the short profile that an assistant reads before each conversation with one person.
    From the notes, keep what would matter in most conversations: who they are, their work, the people
    closest to them, what they are busy with now, and how they like things done.

    Write at most twelve plain lines, in the language of the notes. Where notes disagree, believe the
    later one. Leave out health, money and anything else that they would not want repeated unasked:
    the assistant can still look those up. Do not guess.
