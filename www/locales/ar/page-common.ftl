### Model-translated from ../en/.

site-name = Boardwalk
puzzles = الألغاز
result = النتيجة
solve = حلّ
method = الطريقة
more = (المزيد)
why = لماذا؟
explore = استكشاف
experiment = التجربة
tool =
    { $pointer ->
        [finger] لمس المربع يضع
       *[mouse] النقر على المربع يضع
    }
undo = تراجع
redo = إعادة
close = إغلاق
dismiss = إخفاء
seed = البذرة
copied = تم النسخ
choose-file = اختيار ملف
save-copy = حفظ نسخة
file-too-large = حجم { $name } يتجاوز الحد المسموح به، وهو { $mebibytes } ميبيبايت.
too-large-to-watch = تحتاج هذه التجربة إلى رقعة لا يزيد عدد مربعاتها على { $most }.
size = `{ $rows } × { $columns }`
move-count =
    { $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }

broken = حدث خلل في هذه الشاشة. عملك محفوظ، فأعد تحميل الصفحة لتتابع.
unsaved = لا يستطيع هذا المتصفح حفظ عملك. انسخ رابطًا أو احفظ ملفًا قبل أن تغادر.
may-forget = قد ينسى هذا المتصفح عملك بعد مدة. احفظه في ملف ليبقى.
cannot-copy = لم يسمح المتصفح للصفحة بالنسخ. انسخ هذا النص بنفسك.
cannot-print = الموقع الذي يعرض Boardwalk لا يسمح له بالطباعة. افتح هذا العنوان في تبويب مستقل، واطبع منه.
no-web-assembly = يحتاج Boardwalk إلى WebAssembly، وهو غير موجود في هذا المتصفح أو معطَّل فيه. جرّب إصدارًا حديثًا من Firefox أو Chrome أو Edge أو Safari.
cannot-load = تعذّر تحميل جزء من Boardwalk. تحقّق من الاتصال، ثم أعد تحميل الصفحة.
too-old = هذا المتصفح أقدم من أن يشغّل Boardwalk. يلزم على الأقل `Safari { $safari }`، أو الإصدار { $chrome } من Chrome أو Edge، أو `Firefox { $firefox }`.

job-working = جارٍ العمل…
job-cancel = إلغاء
job-cancelled = أُلغي العمل، فالإجابة غير معروفة.
job-again = إعادة المحاولة
job-crashed = توقفت أداة الحل، ربما لنفاد الذاكرة. لم يضِع عملك، ويمكنك إعادة المحاولة.

board-name =
    رقعة من { $rows ->
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    } و{ $columns ->
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }
board-help = تنقلك مفاتيح الأسهم من مربع إلى آخر، وعشرة مربعات كل مرة مع Shift. مفتاح Enter أو المسافة للنقر على المربع. مفتاحا الزائد والناقص للتكبير والتصغير.
board-zoom-in = تكبير
board-zoom-out = تصغير
board-zoom-for-marks = كبّر لترى العلامات.
board-fit = عرض الرقعة كلها
board-pan = السحب لتحريك العرض
board-menu-name = الرقعة
board-menu-size = الحجم (الصفوف ثم الأعمدة)
board-menu-resize = تغيير الحجم
board-menu-start = مربع البداية
board-menu-move = نقل إليه
board-menu-density = ملء `{ $percent }%`
board-menu-fill = ملء عشوائي
board-menu-clear = مسح
board-menu-paste = لصق رقعة
board-menu-copy = نسخ الرقعة
board-menu-svg = حفظ بصيغة SVG
board-menu-png = حفظ بصيغة PNG
board-menu-use = استخدام هذه الرقعة
picture-name = { $puzzle }، { $size }
board-as-text = صف في كل سطر: `.` للمتاح و`#` للمحجوب

player-name = المشغّل
player-first = إلى البداية
player-back = خطوة للخلف
player-run = تشغيل
player-pause = إيقاف مؤقت
player-forward = خطوة للأمام
player-last = إلى النهاية
player-scrub = النقلة
player-speed = السرعة
player-speed-slow = بطيئة
player-speed-normal = عادية
player-speed-fast = عالية
player-speed-fastest = قصوى
player-at-start = في البداية
player-count = `{ $step } / { $total }`
moves-list = النقلات
moves-as-tables = الجولة في جداول
moves-numbered = الرقعة المرقّمة
moves-square = المربع
moves-download = تنزيل النقلات
stepper-run = انطلاق
stepper-stop = إيقاف
stepper-step = خطوة واحدة
stepper-restart = من جديد
stepper-pace = السرعة
stepper-pace-slow = بطيئة
stepper-pace-brisk = متوسطة
stepper-pace-fast = عالية
player-move = النقلة { $step } من { $total }: من { $from } إلى { $to }
moves-move = النقلة
moves-row = الصف
moves-column = العمود

examples-name = أمثلة
examples-lesson = الدرس
examples-received = مهام فتحتها
examples-yours = رقعك
saved-entry = { $label } ({ DATETIME($time, day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") })
saved-remove = حذف { $name }
saved-unreadable = لم يعد هذا المتصفح قادرًا على قراءة ذلك العمل.
saved-lost = لم يعد هذا المتصفح قادرًا على قراءة بعض ما حفظه من أعمال، فلا يظهر هنا.
saved-deleted = حُذف من هذا المتصفح.
saved-untitled = بلا عنوان

share-name = مشاركة
share-title = مشاركة هذا اللغز
share-way = طريقة المشاركة
share-challenge = تحدٍّ
share-with-answer = مع الإجابة
share-challenge-means = تصل إلى صديقك لعبة بلا إجابة: «{ $aim }»
share-answer-means = تصل إلى صديقك ساحة التجارب كما هي هنا، ومعها أداة الحل.
share-no-game = لا تصلح هذه الرقعة للعب. { $reason }
share-link = الرابط
share-language = لغة العرض للتلاميذ
share-language-own = لغة كل تلميذ
share-copy-link = نسخ الرابط
share-copy-code = نسخ الرمز
share-save-file = حفظ في ملف
share-qr = رمز QR
share-embed = تضمين في صفحة مقرر
share-snippet = الصق هذا في شيفرة HTML للصفحة
share-too-long = هذا أكبر من أن يتسع له رابط. احفظه في ملف وأرسل الملف.
share-local = لا يعمل هذا الرابط إلا على هذا الحاسوب. أرسل الرمز أو الملف بدلًا منه، أو اكتب العنوان العام للموقع في «الإعدادات».
open-name = فتح رابط أو ملف
open-lead = هل وصلك لغز؟
open-label = الصق رابطًا أو رمزًا
open-action = فتح
open-neither = هذا ليس رابطًا ولا ملفًا من Boardwalk، ولا يناسب هذا اللغز. { $reason }

settings-name = الإعدادات
settings-language = اللغة
settings-language-automatic = تلقائي
settings-model-translated = هذه ترجمة آلية كتبها نموذج ذكاء اصطناعي، وقد تكون فيها أخطاء.
settings-theme = المظهر
settings-theme-system = تلقائي
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-notation = أسماء المربعات
settings-notation-source = تلقائي
settings-notation-chess = شطرنج (`E4`)
settings-notation-row-column = صف ثم عمود (`4,4`)
settings-projector = وضع العرض: نص كبير، وتنقّل بين النقلات بجهاز التحكم
settings-leave-projector = إنهاء وضع العرض
settings-address = العنوان العام
settings-address-help = إذا كان Boardwalk منشورًا على الويب، فستشير الروابط التي تشاركها إلى هذا العنوان.
settings-bad-address = هذا ليس عنوان ويب، فلن يُستخدم.
settings-single-file = Boardwalk في ملف واحد
settings-notices = التراخيص
