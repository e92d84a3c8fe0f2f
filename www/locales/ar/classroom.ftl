### Model-translated from ../en/.

task-fit = يمكن حلها، وأقل عدد من النقلات هو { $moves }.
task-nothing-to-do = لا عمل هنا: المهمة محلولة أصلًا.
task-wrong-kind-of-step = لا تُلعب هذه المهمة بهذه الطريقة.
task-on-board = الرقعة { $board }: { $sentence }
task-too-many-commands = البرنامج يعمل، لكن عدد أوامره { $commands }، والحد الأقصى { $limit }.
task-too-many-moves = البرنامج يعمل، لكن عدد نقلاته { $moves }، ويمكن خفضه إلى { $best }.
task-program-works =
    { $boards ->
        [1] صحيح: البرنامج يعمل.
        [2] صحيح: البرنامج يعمل على كلتا الرقعتين.
       *[other] صحيح: البرنامج يعمل على جميع الرقع، وعددها { $boards }.
    } فيه { $commands ->
        [one] أمر واحد
        [two] أمران
        [few] { $commands } أوامر
        [many] { $commands } أمرًا
       *[other] { $commands } أمر
    }.
task-needs-answer = اكتب إجابتك أنت، لتثبت أن المهمة قابلة للحل. لن تصل إلى التلاميذ أبدًا.
task-answer-fails = إجابتك لا تنجح بعد. { $reason }
task-answer-passes = إجابتك ناجحة، وعدد أوامرها { $commands }.
task-not-begun = لا إجابة هنا بعد.
task-wrong-kind-of-answer = هذه إجابة لمهمة من نوع آخر.

question-right = إجابة صحيحة!
question-wrong = «{ $answer }» ليست الإجابة الصحيحة.
question-no-number = اكتب عددًا واحدًا بلا كسور، بالأرقام.
question-fit = الإجابة هي «{ $answer }».
question-needs-choices = اكتب خيارين على الأقل، دون خيار فارغ، وحدّد الخيار الصحيح.

hint-on-track =
    أنت على الطريق الصحيح: ما زال بإمكانك أن تنتهي في { $best ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $best } نقلات
        [many] { $best } نقلة
       *[other] { $best } نقلة
    } إجمالًا.
hint-off-track = مجموع النقلات بهذا الطريق { $possible } على الأقل، وبأفضل طريق { $best }.
hint-wrong-move = بدأ الخطأ عند النقلة { $step }، من { $from } إلى { $to }. كل ما قبلها سليم.
hint-good-move =
    { $instead ->
        [yes] ارجع، ثم تحرّك من { $from } إلى { $to }.
       *[no] والآن تحرّك من { $from } إلى { $to }.
    }

mistake-move = التحرك من { $from } إلى { $to }.
grading-done = التسليمات المصحَّحة: { $hand_ins }. ملاحظات للمراجعة: { $problems }.
grading-duplicate = تكرر تسليم العمل نفسه باسم «{ $name }». يُحتسب مرة واحدة.
grading-same-name = الاسم «{ $name }» مكتوب على تسليمات مختلفة. لكل منها صف مستقل.
grading-other-assignment = تسليم «{ $name }» يخص واجبًا آخر، هو «{ $title }».
grading-other-tasks = تسليم «{ $name }» يخص واجبًا له هذا العنوان لكن مهامه مختلفة. صحّحه بالرابط الذي أُعطي للتلميذ.
grading-too-costly =
    يستغرق تشغيل تسليم «{ $name }» وقتًا طويلًا جدًا، لذا لم يُقيَّم في { $tasks ->
        [one] مهمة واحدة
        [two] مهمتين
        [few] { $tasks } مهام
        [many] { $tasks } مهمة
       *[other] { $tasks } مهمة
    }.
grading-not-a-hand-in = هذا لغز أو تحدٍّ أو واجب، وليس تسليمًا. اطلب من التلميذ أن يضغط «نسخ تسليمي».
grading-no-hand-in = لا يوجد هنا رابط تسليم.
grading-out-of-time = نفد الوقت قبل تصحيح هذا التسليم.
