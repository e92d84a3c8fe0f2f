### Model-translated from ../en/.

task-number = المهمة { $number }
task-number-extra = المهمة { $number } (إضافية)
attempt-start = أجرّب بنفسي
attempt-leave = العودة إلى أداة الحل
attempt-goal = الهدف
attempt-given = البرنامج المعطى
attempt-answer = إجابتك
attempt-use-own-board = استخدام رقعة هذه الإجابة وبدايتها
attempt-restart = من جديد
attempt-step-through = خطوة بخطوة
attempt-more = لصق إجابة أو استخدام بذرة
attempt-hint = تلميح
attempt-next-hint = تلميح آخر
attempt-go-back = العودة إلى هناك
attempt-show-best = عرض أفضل إجابة
attempt-hide-best = العودة إلى إجابتي
attempt-new-puzzle = لغز جديد
attempt-difficulty = الصعوبة
attempt-difficulty-easy = سهل
attempt-difficulty-medium = متوسط
attempt-difficulty-hard = صعب
attempt-paste = لصق إجابة
attempt-paste-how-to = تُفحص إجابتك فور لصقها.
attempt-best-answer = عدد النقلات في أفضل إجابة: { $moves }.

question-name = الإجابة عن سؤال
question-aim = أجب عن السؤال.
question-how-to = استنتج الإجابة من الرقعة، ثم أدخلها.
question-check = تحقق
question-asked = السؤال
question-choices = الخيارات، خيار في كل سطر. إن لم تكتب خيارات فالإجابة عدد.
question-right-choice = الخيار الصحيح
question-right-number = العدد المطلوب

pupil-untitled = واجب
pupil-welcome =
    في هذا الواجب { $tasks ->
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $tasks } مهام
        [many] { $tasks } مهمة
       *[other] { $tasks } مهمة
    }. يُحفظ عملك على هذا الحاسوب أولًا بأول، وتسلّمه في النهاية.
pupil-your-name = اسمك أو اسم مستعار
pupil-returning = هل بدأت من قبل؟ اكتب الاسم نفسه لتتابع.
pupil-start = بدء
pupil-found = على هذا الحاسوب عمل باسم { $name }. هل هو عملك؟
pupil-unsaved = لا يستطيع هذا المتصفح حفظ عملك. قبل أن تغادر، اختر «تسليم» واحتفظ بنسخة.
pupil-may-forget = قد ينسى هذا المتصفح عملك بعد مدة. لتحتفظ به، اختر «تسليم» واحفظه في ملف.
pupil-lose-work = هذا العمل غير محفوظ، وسيضيع عند إغلاق الصفحة ما لم تسلّمه.
pupil-hand-in-first = التسليم أولًا
pupil-leave-anyway = ترك العمل
pupil-invisible-name = هذا الاسم لا يظهر لأحد. اكتب فيه حروفًا.
pupil-nameless = شخص بلا اسم
pupil-me = أنا
pupil-not-mine = لا، أبدأ من جديد
pupil-have-hand-in = هل بدأت على حاسوب آخر؟
pupil-open-hand-in = فتح تسليمك
pupil-whose = هذا عمل { $name }.
pupil-continue-as = المتابعة باسم { $name }
pupil-grade-it = أنا المعلم: تصحيح
pupil-leave = مغادرة
pupil-tasks = المهام
pupil-no-tasks = لا مهام في هذا الواجب.
pupil-not-you = ليس اسمك؟
pupil-next = المهمة التالية
pupil-finish = إنهاء
pupil-finished = أنجزت كل شيء!
pupil-finished-hand-in = إذا كان معلمك قد كلّفك بهذا، فسلّمه الآن.
pupil-try-extra = مهمة إضافية أصعب
pupil-next-lesson = الدرس التالي
pupil-next-is = التالي: «{ $title }».
pupil-is-extra = (إضافية)
pupil-has-comment = (عليها تعليق)
pupil-comment = يقول معلمك:
pupil-comments =
    علّق المعلم على { $count ->
        [one] مهمة واحدة
        [two] مهمتين
        [few] { $count } مهام
        [many] { $count } مهمة
       *[other] { $count } مهمة
    }.
pupil-best-kept = جرّب ما تشاء. أفضل إجاباتك محفوظة، وهي التي تُحتسب.
pupil-back-to-best = العودة إلى أفضل إجاباتي
pupil-hand-in = تسليم
pupil-progress = المهام التي أنجزتها: { $done } من { $all }. انسخ تسليمك، والصقه حيث طلب معلمك.
pupil-copy = نسخ تسليمي
pupil-save-file = حفظ في ملف
pupil-your-hand-in = تسليمك
pupil-keep-it = احتفظ بنسخة أيضًا. افتحها على أي حاسوب لتتابع من هنا.
pupil-task-status =
    { $status ->
        [done] المهمة { $number }: منجَزة
        [begun] المهمة { $number }: قيد العمل
       *[new] المهمة { $number }: لم تبدأ
    }
pupil-go-on = متابعة عمل { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
pupil-go-on-begun = متابعة عمل { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") } (المهام التي بدأتها: { $begun })

lms-download = تنزيل لنظام `Moodle (SCORM)`
lms-file = { $title } (SCORM)
lms-state =
    { $state ->
        [saved] محفوظ في مقررك
        [reviewing] مراجعة: لا يُحفظ شيء
       *[other] غير محفوظ
    }
lms-finished = درجتك مسجلة في مقررك، فلا حاجة إلى تسليم شيء.
lms-too-large = عملك أكبر من أن يحفظه مقررك، لكن درجتك تُحتسب. احفظه في ملف، وافتح الملف هنا في المرة القادمة.
lms-refused = لم يستلم مقررك آخر ما عملت. تحقّق من الاتصال، أو احفظ عملك في ملف وافتحه هنا في المرة القادمة.
lms-was-too-large = كان آخر ما عملت أكبر من أن يحفظه مقررك، فهذه نسخة أقدم.
lms-unreadable = تعذّرت قراءة نسخة عملك المحفوظة في مقررك، لذا تبدأ المهام من جديد. درجتك باقية.
lms-changed = تغيرت المهام منذ آخر مرة عملت فيها، لذا تبدأ من جديد. درجتك باقية.
lms-closed = مقررك غير متصل بهذه الصفحة. افتح النشاط من مقررك مرة أخرى لتُحتسب درجتك.
lms-not-yours = لا يمكنك أن تفتح هنا إلا عملك أنت في هذه المهام.
lms-open-file = فتح ملفي

assign-title = إعداد واجب
assign-how-to = أضف مهمة لكل رقعة، ثم أعطِ تلاميذك الرابط.
assign-title-field = العنوان
assign-assignments = الواجبات
assign-start-new = واجب جديد
assign-yours = المحفوظة في هذا المتصفح
assign-sent = كما أُرسلت أو صُحّحت
assign-full = أقصى عدد للمهام في الواجب: { $most }. ابدأ واجبًا جديدًا لتضيف غيرها.
assign-instructions = التعليمات
assign-starter = البرنامج الذي يبدأ منه التلاميذ (اختياري)
assign-once-sent = يمكنك تعديل التعليمات والتلميحات بعد إرسال الرابط. أما تغيير العنوان أو رقعة أو هدف فينشئ واجبًا جديدًا له تسليماته الخاصة.
assign-parted = سبق أن أرسلت هذا الواجب، وهذا التغيير يجعله واجبًا جديدًا. تبقى تسليمات الرابط القديم مع النسخة القديمة في «التصحيح». اضغط «تراجع»، أو أرسل الرابط الجديد.
assign-hints = إتاحة التلميحات
assign-write-hints = كتابة تلميحات
assign-written-hints = تلميحاتك، تلميح في كل سطر
assign-extra = مهمة إضافية أصعب، لا تدخل في الدرجة
assign-closing = ما يقرؤه التلاميذ حين ينتهون (اختياري)
assign-take-board = استخدام رقعة تبويب «{ $puzzle }»
assign-solver = إتاحة أداة الحل
assign-more = المزيد
assign-up = نقل إلى الأعلى
assign-down = نقل إلى الأسفل
assign-remove = حذف هذه المهمة
assign-change-board = تغيير الرقعة
assign-setting-up = رقعة المهمة { $task }
assign-setting-up-board = الرقعة { $board } من المهمة { $task }
assign-own-answer = إجابتك أنت
assign-save-own = حفظ نسختي مع الإجابات
assign-own-file = { $title } (مع الإجابات)
assign-version-kept = النسخة التي فيها إجابتك ورقعها محفوظة في «الواجبات».
assign-was-sent = لا يتضمن رابط التلاميذ إجابتك. فهي لا تلزم إلا لنموذج الإجابة.
assign-use-board = استخدام هذه الرقعة
assign-keep-board = تركها كما كانت
assign-checking = جارٍ التحقق من إمكان حلها…
assign-mend-first = لا يمكن التكليف بالمهمة { $task } كما هي. عدّلها أو احذفها أولًا.
assign-get-link = إنشاء الرابط
assign-preview = معاينة بعين التلميذ
assign-grade = تصحيح
teach-name = تدريس
teach-guide = دليل المعلم (بالإنجليزية)
teach-page-assign = التكليف
teach-page-grade = التصحيح
teach-page-term = الفصل
teach-page-lessons = الدروس
teach-practice = هذا للتدريب لا للامتحانات: أداة الحل متاحة للجميع، فيستطيع أي أحد أن يعرف الإجابة.
lessons-course = تعلّم البرمجة
lessons-title = درس لكل لغز
lessons-note = مذكرة المعلم
lessons-edit = تعديل نسخة
assign-task-heading =
    { $extra ->
        [yes] المهمة { $number } (إضافية): { $puzzle }
       *[no] المهمة { $number }: { $puzzle }
    }
lessons-length =
    { $tasks ->
        [one] مهمة واحدة
        [two] مهمتان
        [few] { $tasks } مهام
        [many] { $tasks } مهمة
       *[other] { $tasks } مهمة
    }، { $extras ->
        [0] للمبتدئين
        [one] ومهمة إضافية أصعب
        [two] ومهمتان إضافيتان أصعب
        [few] و{ $extras } مهام إضافية أصعب
        [many] و{ $extras } مهمة إضافية أصعب
       *[other] و{ $extras } مهمة إضافية أصعب
    }.

grade-choose = أي واجب تصحح؟
grade-assignment-link = رابط الواجب
grade-use-assignment = تصحيح هذا الواجب
grade-not-an-assignment = هذا لغز أو تسليم. أدخل أولًا رابط الواجب نفسه أو ملفه.
grade-or-pick = لم تُرسَل بعد
grade-another = تصحيح واجب آخر
grade-hand-ins = التسليمات
grade-how-to = الصق أي نص فيه تسليمات، مثل عمود كامل من جدول استمارتك. يمكنك أيضًا أن تسحب إلى هنا ملف الاستمارة بصيغة `.xlsx` أو `.csv` أو `.zip`، أو أن تفتح روابط التسليمات.
grade-add = إضافة
grade-add-to = التصحيح ضمن «{ $title }»
grade-choose-files = اختيار ملفات
grade-export-csv = تصدير CSV
grade-forget = حذف من هذا المتصفح
grade-forget-warning = ستُحذف تسليمات هذا الواجب ودرجاته وتعليقاته من هذا المتصفح، ويبقى الواجب نفسه. صدّر ملف CSV أولًا إن كنت تحتاج إليه.
grade-forget-now = حذفها
grade-pasted-text = نص ملصق
grade-clicked-link = رابط مفتوح
grade-added = أُضيف تسليم { $name } إلى الجدول.
grade-needs-copy = حُفظ تسليم { $name }. أدخل الآن نسختك أنت من الواجب.
grade-table = الدرجات
grade-show = عرض
grade-rows = التلاميذ من { $first } إلى { $last }
grade-pupil = التلميذ
grade-correct = الصحيحة
grade-replay = المهمة { $task }: { $name }
grade-written = ما كُتب
grade-problems = للمراجعة
grade-more-problems = ملاحظات أخرى لا تظهر في القائمة: { $count }.
grade-problem-list = قائمة المراجعة
grade-place = { $source }، السطر { $line }:
grade-summary = التسليمات المصحَّحة: { $count }.
grade-summary-problems = التسليمات المصحَّحة: { $count }. ملاحظات للمراجعة: { $problems }.
grade-click-a-mark =
    { $pointer ->
        [finger] المس درجة لتشاهد الإجابة.
       *[mouse] انقر على درجة لتشاهد الإجابة.
    }
grade-not-begun = لم تبدأ
grade-unread = ؟ لم تُقرأ
grade-not-judged = ؟ لم تُقيَّم
grade-mark-correct = ✓ صحيحة
grade-mark-too-many = بزيادة { $extra }
grade-mark-too-long = أطول من اللازم
grade-mark-unfinished = غير مكتملة
grade-mark-illegal = ✗ مخالفة
grade-mark-wrong = ✗ خاطئة
grade-hints =
    { $count ->
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
grade-earlier = السابقة: { $count }
grade-earlier-by = تسليم سابق: { $name }
grade-more-for = المزيد عن { $name }
grade-same-as = التلميذ نفسه باسم
grade-pupil-at = { $name } ({ $email })
grade-pupil-from = { $name } ({ $source }، السطر { $line })
grade-count-instead = احتساب هذا التسليم
grade-shared-address = وصل تسليما { $names } من { $email }، فجُمعا في صف واحد. إن كانا لتلميذين فافصل بينهما من قائمة ذلك الصف.
grade-nobody = لا أحد غيره
grade-part = هذا التسليم لتلميذ آخر
grade-solved-by = عدد من حلّوها
grade-solved = { $solved } من { $all }
grade-commonest = الخطأ الأكثر تكرارًا
grade-mistake-count =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }:
grade-comment = تعليقك على هذه المهمة
grade-has-comment = عليها تعليق
grade-copy-reply = نسخ رابط الرد
grade-reply-means = يفتح رابط الرد عمل هذا التلميذ ومعه كل تعليقاتك.
grade-choose-outputs = اختيار مخرجات البرامج للمهمة { $task }
grade-batches = النصوص الملصقة والملفات
grade-source-again = { $name } ({ $number })
grade-batch =
    { $more ->
        [0] { $source }
       *[other] { $source } و{ $more } غيره
    }، { DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }: { $count ->
        [one] تسليم واحد
        [two] تسليمان
        [few] { $count } تسليمات
        [many] { $count } تسليمًا
       *[other] { $count } تسليم
    }
grade-version =
    { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }، { $count ->
        [0] لا تسليمات
        [one] تسليم واحد
        [two] تسليمان
        [few] { $count } تسليمات
        [many] { $count } تسليمًا
       *[other] { $count } تسليم
    })
grade-version-ungraded = { $title } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }، تسليمات تنتظر التصحيح)
grade-zip-too-large = لم يُقرأ «{ $name }»، لأن حجمه بعد فك الضغط يزيد على { $mebibytes } ميبيبايت، أو عدد ملفاته يزيد على { $files }.
grade-zip-too-deep = «{ $name }» ملف مضغوط داخل ملفات مضغوطة كثيرة. فكّ ضغطه أولًا.
grade-zip-damaged = «{ $name }» تالف أو محمي بكلمة مرور. نزّله مرة أخرى.
grade-not-text = «{ $name }» مستند من نوع لا يمكن قراءته. احفظه بصيغة `.xlsx` أو `.csv` أو `.txt`.

term-title = درجات الفصل الدراسي
term-empty = لا تسليمات في أي واجب بعد. أضفها في «التصحيح».
term-table = الدرجات بحسب الواجب
term-average = المتوسط
term-mark = `{ $mark }%`
term-missing = لم يُسلَّم
term-method = الدرجة هي نسبة المهام المحلولة في آخر تسليم للتلميذ، دون المهام الإضافية. ولا يدخل في المتوسط ما لم يُسلَّم.
term-export-xlsx = تصدير `.xlsx`
term-export-csv = تصدير لسجل درجات
term-file = درجات الفصل الدراسي
term-no-address = لا يشمل ملف سجل الدرجات التلاميذ الذين ليس لهم بريد إلكتروني، وعددهم { $count }. اجعل استمارتك تجمع عناوين البريد.
term-keep = دفتر المعلم محفوظ في هذا المتصفح وحده، وقد ينساه المتصفح. احتفظ بنسخة.
term-save-book = حفظ دفتر المعلم
term-open-book = فتح دفتر معلم
term-book-file = دفتر المعلم، { DATETIME($time, day: "numeric", month: "short", year: "numeric") }
term-book-opened = صارت واجبات الملف في دفترك، وعددها { $count }.
term-not-a-book = هذا ليس دفتر معلم. مكان التسليمات في «التصحيح».
term-book-newer = هذا الدفتر من إصدار أحدث من Boardwalk. أعد تحميل الصفحة، وحاول مرة أخرى.
term-book-damaged = هذا الدفتر ناقص أو تالف. لم يتغير شيء.
term-book-damaged-at = هذا الدفتر تالف عند السجل { $record }. لم يتغير شيء.

paper-worksheet = ورقة عمل
paper-key = نموذج الإجابة
paper-key-to = نموذج الإجابة: { $title }
paper-answer = الإجابة.
paper-own-answer = إحدى الإجابات الصحيحة.
paper-no-own-answer = ليس في رابط التلاميذ إجابة لهذه المهمة. افتح نسختك من الواجب لتطبع إجابتها.
paper-other-answers = لكل مهمة هنا واحدة من أفضل إجاباتها. وأي إجابة أخرى بالعدد نفسه من النقلات صحيحة أيضًا.
paper-name = الاسم
paper-back = رجوع
paper-print = طباعة
