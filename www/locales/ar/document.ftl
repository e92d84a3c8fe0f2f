### Model-translated from ../en/.

document-no-code = لا يوجد هنا رابط أو ملف من Boardwalk. انسخ الرابط كاملًا، مع الجزء الذي بعد `#`.
document-several-codes = هنا عدة روابط مختلفة. افتحها واحدًا واحدًا.
document-code-cut = هذا الرابط ناقص. انسخه كاملًا مرة أخرى، أو اطلبه في ملف.
document-code-altered = تغيّر هذا الرابط في طريقه إليك. انسخه مرة أخرى، أو اطلبه في ملف.
document-newer-version = يحتاج هذا إلى إصدار أحدث من Boardwalk. أعد تحميل الصفحة، أو احصل على أحدث إصدار.
document-link-too-large = هذا أكبر مما يتسع له الرابط، وهو { $mebibytes } ميبيبايت. استخدم ملفًا.
document-text-too-long = هذا أكبر مما يستطيع Boardwalk قراءته، وهو { $mebibytes } ميبيبايت.
document-file-cut = هذا الملف ناقص. اطلب نسخة جديدة.
document-file-malformed = في هذا الملف خطأ: { $detail }.

document-in-task = المهمة { $task }: { $sentence }
document-square-not-free = يجب أن تكون البداية والنهاية والنجوم على مربعات متاحة، والمربع { $square } غير متاح.
document-square-used-twice = لا بد لكل من البداية والنهاية والنجوم من مربع مستقل، لكن اثنتين منها تشتركان في { $square }.
document-too-many-stars = أقصى عدد للمربعات التي عليها نجمة: { $limit }.
document-nothing-to-substitute = لا يمكن استبدال الأوامر إلا في برنامج الملك.
document-no-such-game = لا يمكن لعب هذا اللغز لذلك الهدف.
document-too-many-boards = أقصى عدد للرقع في مهمة البرمجة: { $limit }.
document-too-many-tasks = أقصى عدد للمهام في الواجب: { $limit }.
document-more-answers-than-tasks = الإجابات في هذا التسليم أكثر من المهام.
