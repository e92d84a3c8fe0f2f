### Model-translated from ../en/.

program-forward = FORWARD
program-backward = BACKWARD
program-to-right = TORIGHT
program-to-left = TOLEFT
program-walk = `{ $direction } { $count }`
program-reach = `REACH { $square }`

program-too-many-commands = أقصى عدد للأوامر في البرنامج: { $limit }.
program-no-program = لا يوجد برنامج هنا بعد. اكتب `BEGIN`، ثم بعض الأوامر، ثم `END`.
program-misspelled-word = لا يعرف Boardwalk الكلمة «{ $word }». هل تقصد { $suggestion }؟
program-unknown-word = لا يعرف الملك الكلمة «{ $word }». أوامره هي `FORWARD` و`BACKWARD` و`TORIGHT` و`TOLEFT` و`REACH`. إن كان هذا تعليقًا فضع قبله `//`.
program-control-word = لا تُستخدم هنا إلا الأوامر البسيطة، و«{ $word }» ليس منها. اكتب الأوامر واحدًا واحدًا.
program-unexpected = ليس هذا مكان «{ $text }». كل أمر يبدأ بكلمته، وبعدها عدد واحد أو مربع واحد.
program-missing-count = يحتاج { $direction } إلى عدد النقلات مكتوبًا بالأرقام، مثل `{ $direction } 2`.
program-negative-count = لا يكون عدد النقلات سالبًا. للسير في الاتجاه المعاكس اكتب { $action }.
program-not-a-whole-number = اكتب عددًا صحيحًا بلا نقطة ولا فاصلة، بدلًا من { $text }.
program-count-too-large = هذا العدد كبير جدًا. أقصى عدد للنقلات في البرنامج: { $limit }.
program-missing-square = يحتاج `REACH` إلى مربع، مثل `REACH E4`.
program-no-such-square = ليس { $text } مربعًا في هذه الرقعة التي حجمها { $size }. مربعاتها من `A1` إلى { $top_right }، أو من `0,0` إلى { $bottom_right }.
program-unclosed-comment = يبدأ هنا تعليق ليس له نهاية. أغلقه بالرمز { $close }.
program-commands-in-braces = ما بين القوسين المعقوصين تعليق، فسيتخطى الملك كل الأوامر هنا. احذف القوسين، أو استخدم `//` إن كان تعليقًا فعلًا.
program-misplaced-begin = تأتي `BEGIN` مرة واحدة فقط، قبل أول أمر.
program-missing-end = في البرنامج `BEGIN`، فلا بد له من `END`.
program-after-end = هذا يأتي بعد `END` التي تنهي البرنامج، فلن يُنفَّذ أبدًا. هل هناك `END` زائدة، أو جاءت قبل موضعها؟
program-unclosed-block = ليس للكلمة { $word } هنا `END` تغلقها.
program-unknown-name = «{ $word }» ليست من كلمات اللغة، ولا يوجد إجراء بهذا الاسم.
program-other-piece = «{ $word }» كلمة للقطعة الأخرى. الملك يمشي، والحصان يقفز.
program-other-language = نكتب هنا { $suggestion }، لا «{ $word }».
program-expected-value = يجب أن يأتي هنا عدد أو شرط، في السطر نفسه.
program-expected-name = يجب أن يأتي هنا اسم، مثل `steps`.
program-expected-way = يجب أن يأتي هنا اتجاه: `FORWARD` أو `BACKWARD` أو `TORIGHT` أو `TOLEFT`.
program-unclosed-bracket = هذا القوس لم يُغلق.
program-expected = يجب أن يأتي هنا «{ $expected }».
program-number-too-large = هذا العدد كبير جدًا. أكبر عدد هو 9223372036854775807.
program-reserved-word = «{ $word }» من كلمات اللغة، فلا تصلح اسمًا. اختر غيرها.
program-too-deep = أقصى عدد للكتل والأقواس المتداخلة: { $limit }.
program-misplaced-else = هذه `ELSE` لا تتبع أي `IF`. تأتي `END` التي تغلق `IF` بعد جزء `ELSE`، لا قبله.
program-misplaced-procedure = تأتي الإجراءات أولًا، قبل `BEGIN`.
program-no-main-part = لا شيء يستدعي هذه الإجراءات بعد. أضف بعدها `BEGIN`، ثم استدعاءً، ثم `END`.
program-defined-twice = الاسم «{ $name }» مستخدم مرتين. اجعل لكل واحد اسمًا خاصًا به.
program-wrong-arguments =
    { $expected ->
        [0] لا يأخذ «{ $name }» أي قيمة
        [one] يأخذ «{ $name }» قيمة واحدة
        [two] يأخذ «{ $name }» قيمتين
        [few] يأخذ «{ $name }» { $expected } قيم
        [many] يأخذ «{ $name }» { $expected } قيمة
       *[other] يأخذ «{ $name }» { $expected } قيمة
    } بين قوسيه، لكن عدد القيم المعطاة { $found }.
program-never-set = لم يُعطَ «{ $name }» أي قيمة. أعطِه قيمة أولًا، مثل `{ $name } := 1`.
program-misspelled-variable = لم يُعطَ «{ $name }» أي قيمة. هل تقصد { $suggestion }؟
program-set-elsewhere = «{ $name }» يخص جزءًا آخر من البرنامج. مرّره بين القوسين، أو أرجِعه بالأمر `RETURN`.
program-loop-variable-set = تعدّ حلقة `FOR` بالمتغير «{ $name }»، فلا يجوز تغيير قيمته داخلها.
program-needs-number = المطلوب هنا عدد، لا `TRUE` أو `FALSE`.
program-needs-truth = المطلوب هنا شرط، لا عدد. اكتب المقارنة كاملة، مثل `x = 2`.
program-not-offered = الكلمة { $word } غير متاحة في هذه المهمة.
program-no-variables = المتغيرات غير متاحة في هذه المهمة.

program-block-habit =
    { $habit ->
        [braces] ما بين القوسين المعقوصين تعليق هنا. اكتب الأوامر بعد { $word } من دونهما، واختم بكلمة `END`.
        [brackets] لا تحتاج { $word } إلى أقواس مربعة. اكتب أوامرها، واختم بكلمة `END`.
        [begin] لا تحتاج { $word } إلى `BEGIN` خاصة بها. تمتد أوامرها حتى `END` التي تغلقها.
        [step] لا تعدّ { $word } إلا تصاعديًا، واحدًا واحدًا. احسب أي عدد آخر من متغيرها.
       *[for] تُكتب حلقة { $word } هكذا: `FOR k := 0 TO 3 DO … END`، والعدّ يشمل الطرفين.
    }
program-habit =
    { $habit ->
        [slash] لا توجد هنا إلا أعداد صحيحة. للقسمة اكتب `DIV`، وهي تقرّب إلى الأدنى.
        [floor] الرمز `//` يبدأ تعليقًا. للقسمة اكتب `DIV`. وإن كان هذا تعليقًا فعلًا فضع قبله `;`.
        [power] لا يوجد { $text } هنا. استخدم الضرب، مثل `n * n`.
        [order] اكتب `<=` أو `>=`، بحيث تأتي `=` ثانيًا.
        [logic] اكتب `AND` و`OR` و`NOT` بالكلمات، لا بالرمز { $text }.
        [shortcut] لتغيير قيمة متغير اكتب العملية كاملة، مثل `n := n + 1`.
        [declaration] لا يحتاج المتغير إلى تعريف ولا إلى نوع. يكفي أن تعطيه قيمة، مثل `n := 1`.
        [text] لا توجد نصوص هنا. يأخذ `PRINT` عددًا أو شرطًا.
        [break] لا توجد { $text } هنا. ضع الحلقة في إجراء، واخرج منه بالأمر `RETURN`.
        [until] لا توجد { $text } هنا. اكتب `WHILE NOT … DO … END`.
        [elif] اكتب `ELSE IF` كلمتين في سطر واحد.
        [end-else] لكل `IF` كلمة `END` واحدة، تأتي بعد جزء `ELSE`.
       *[end-what] تُكتب `END` وحدها، أيًا كان ما تغلقه.
    }

walk-off-board = الأمر { $action } سيُخرج الملك من الرقعة، لذا يتوقف عند { $last }.
walk-hits-wall = الأمر { $action } سيصدم الملك بالجدار الذي على { $wall }، لذا يتوقف عند { $last }.
walk-no-route = لا يمكن تنفيذ { $action }: الجدران تسدّ كل الطرق. يبقى الملك على { $last }.
walk-too-many-moves = أقصى عدد للنقلات في البرنامج { $limit }، والأمر { $action } سيتجاوزه. يتوقف الملك عند { $last }.
walk-too-much-routing = إيجاد الطرق حول هذه الجدران يتطلب فحص مربعات يزيد عددها على { $limit }، لذا توقف Boardwalk عند الأمر { $action }، على { $last }. جرّب مسارات أقل أو أقصر.
walk-out-of-time = نفد الوقت عند الأمر { $action }، والملك على { $last }.
walk-failed-check = لم تجتز إجابة Boardwalk فحصه، فلن تُعرض. هذا خلل في Boardwalk، لا في برنامجك.

run-jump-off-board = الأمر `JUMP { $way }` سيُخرج الحصان من الرقعة، لذا يتوقف عند { $last }.
run-jump-into-hole = الأمر `JUMP { $way }` سيوقع الحصان في الحفرة التي على { $square }، لذا يتوقف عند { $last }.
run-jump-revisits = الأمر `JUMP { $way }` سينقل الحصان إلى { $square }، وقد زاره من قبل، لذا يتوقف عند { $last }.
run-no-such-way = القفزات مرقّمة من 0 إلى 7، فلا توجد قفزة رقمها `{ $way }`.
run-not-free = القفزة { $way } غير متاحة من { $last }، فليس لها `EXITS`. اسأل `FREE` أولًا.
run-back-at-start = الحصان على مربع البداية، فلا توجد قفزة يتراجع عنها `BACK`.
run-negative-count = قيمة هذا العدد `{ $count }`، ولا يجوز أن يكون سالبًا.
run-nothing-to-choose = يحتاج `RANDOM` إلى 1 أو أكثر ليختار منه، والقيمة هنا `{ $bound }`.
run-division-by-zero = هنا قسمة على 0.
run-overflow = ينتج هنا عدد أكبر من أن يُخزَّن.
run-no-value = ليس للمتغير «{ $name }» قيمة بعد.
run-no-result = انتهى «{ $name }» دون أن يعطي قيمة. تأكد من أنه يصل دائمًا إلى `RETURN` ومعها قيمة.
run-too-many-calls = سيزيد عدد الاستدعاءات الجارية في وقت واحد على { $limit }. هل يتوقف هذا الإجراء أصلًا عن استدعاء نفسه؟
run-too-many-values = سيزيد عدد القيم في الاستدعاءات الجارية على { $limit }. هل يتوقف هذا الإجراء أصلًا عن استدعاء نفسه؟
run-too-many-lines = أقصى عدد للأسطر التي يطبعها البرنامج: { $limit }.
run-too-many-commands = لو كُتب هذا المسار أمرًا أمرًا لزاد عدد أوامره على { $limit }.
run-out-of-steps =
    { $is_in_loop ->
        [yes] بلغ البرنامج حد الخطوات ({ $limit }) وهو ما زال في هذه الحلقة. قد تكون الحلقة بلا نهاية، وقد تكون طويلة فحسب.
       *[no] بلغ البرنامج حد الخطوات ({ $limit }) وهو ما زال يعمل.
    }
run-endless-loop = هذه الحلقة لا تنتهي أبدًا: فهي تعود إلى الحالة نفسها مرة بعد مرة.
run-out-of-time = نفد الوقت هنا.
run-called-from = في «{ $name }»، المستدعى من السطر { $line }.

asked-square = يسأل { $word } عن { $square }: { $answer }
asked-off-board = يسأل { $word } عن مربع خارج الرقعة: { $answer }
