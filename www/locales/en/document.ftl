### Links and files that cannot be opened.

document-no-code = There is no Boardwalk link or file here. Copy the whole link, with the part after the #.
document-several-codes = There are several different links here. Open one at a time.
document-code-cut = This link has been cut short. Copy all of it again, or ask for it as a file.
document-code-altered = This link has been changed on its way here. Copy it again, or ask for it as a file.
document-newer-version = This needs a newer version of Boardwalk. Reload the page, or get the latest version.
document-link-too-large = This is more than the { $mebibytes } MiB that a link can hold. Use a file.
document-text-too-long = This is more than the { $mebibytes } MiB that Boardwalk can read.
document-file-cut = This file has been cut short. Ask for a new copy.
# $detail is the JSON reader's own account, in English.
document-file-malformed = This file has a mistake in it: { $detail }.

## Parts that do not fit together

# A whole sentence, led by the task that it is about.
document-in-task = Task { $task }: { $sentence }
document-square-not-free = The start, the end and the stars must be on free squares, and { $square } is not one.
document-square-used-twice = The start, the end and the stars each need their own square, but two share { $square }.
document-too-many-stars = At most { $limit } squares can have a star.
document-nothing-to-substitute = Only a king's program has commands to replace.
document-no-such-game = This puzzle cannot be played for that goal.
document-too-many-boards = A program task can have at most { $limit } boards.
document-too-many-tasks = An assignment can have at most { $limit } tasks.
document-more-answers-than-tasks = This hand-in has more answers than tasks.
