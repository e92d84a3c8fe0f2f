### Model-translated from ../en/.

king-ran =
    { $moves ->
        [0] لا يتحرك الملك
        [one] يتحرك الملك نقلة واحدة
        [two] يتحرك الملك نقلتين
        [few] يتحرك الملك { $moves } نقلات
        [many] يتحرك الملك { $moves } نقلة
       *[other] يتحرك الملك { $moves } نقلة
    }.
king-ran-stars =
    { king-ran } { $left ->
        [0] ويزور كل النجوم
        [one] وتفوته نجمة واحدة
        [two] وتفوته نجمتان
        [few] وتفوته { $left } نجوم
        [many] وتفوته { $left } نجمة
       *[other] وتفوته { $left } نجمة
    }.

king-no-saving = هذا هو الأقصر أصلًا! عدد نقلاته { $moves }.
king-saving =
    هذا يوفّر { $saved ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $saved } نقلات
        [many] { $saved } نقلة
       *[other] { $saved } نقلة
    }: { $after } بدلًا من { $before }.
king-no-diagonal-saving = لا يوفّر أي زوج من الأوامر نقلة. عدد نقلات الملك { $straight }، ولو كان مسار `REACH` قطريًا لكان عددها { $diagonal }.
king-diagonal-saving =
    إذا كان مسار `REACH` قطريًا، فهذا يوفّر { $saved ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $saved } نقلات
        [many] { $saved } نقلة
       *[other] { $saved } نقلة
    }: { $after } بدلًا من { $before }. أما بالمسار المستقيم فعدد نقلات الملك الآن { $straight }.
king-written-out = يُكتب المسار أولًا بأوامر بسيطة، عددها { $commands }. { $sentence }
king-not-a-pair = لا يحلّ `REACH` إلا محل أمرين متجاورين، أحدهما إلى الأعلى أو الأسفل والآخر إلى اليسار أو اليمين.
king-pairs-overlap = الأمر { $command } داخل في زوجين، ولا يمكن استبداله إلا مرة واحدة.

king-loops-found =
    تحتاج النقلات نفسها إلى { $after ->
        [one] أمر واحد
        [two] أمرين
        [few] { $after } أوامر
        [many] { $after } أمرًا
       *[other] { $after } أمر
    } بدلًا من { $before }.
king-loops-none = لا توجد حلقات تختصر هذا البرنامج، وعدد أوامره { $after }.
king-loops-longer = بأوامر الحركة و`REPEAT` وحدها، يصير عدد الأوامر للنقلات نفسها { $after }. وفي هذا البرنامج { $before } فقط.
king-loops-too-long = يعمل «إيجاد الحلقات» على مسار لا يزيد عدد نقلاته على { $limit }، وهذا المسار أطول. ويُحسب `REACH` نقلة واحدة على الأقل.

king-original-stops = البرنامج نفسه لا يصل إلى نهايته. { $reason }
king-right-path = هذا المسار يتبع البرنامج، وعدد نقلاته { $moves }.
king-wrong-start =
    { $from_one ->
        [yes] تبدأ القائمة من { $found }، ويجب أن تبدأ بمربع الملك نفسه، { $start }. إذا كتبت صفوفًا وأعمدة فابدأ عدّها من 0.
       *[no] تبدأ القائمة من { $found }، ويجب أن تبدأ بمربع الملك نفسه، { $start }.
    }
king-not-a-move = النقلة { $step }، من { $from } إلى { $to }، ليست نقلة ملك. فهو يتحرك مربعًا واحدًا كل مرة.
king-onto-wall = النقلة { $step }، من { $from } إلى { $to }، تصطدم بجدار.
king-wrong-way = النقلة { $step }، من { $from } إلى { $to }، لا تتبع الأمر { $command } ({ $action }).
king-extra-move = النقلة { $step }، من { $from } إلى { $to }، تأتي بعد انتهاء البرنامج.
king-path-ends-early =
    تنتهي القائمة بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، قبل أن يُتمّ الملك الأمر { $command } ({ $action }).

king-best-program = هذا هو الأقصر! عدد نقلات هذا البرنامج { $moves }.
king-longer-program = هذا البرنامج مقبول، لكن عدد نقلاته { $moves }، وعددها في أفضل برنامج { $minimum }.
king-command-changed = جاء { $found } مكان الأمر { $command } ({ $action }). يجب أن يبقى الأمر كما هو، أو أن يُستبدل ضمن زوج.
king-no-pair-here = لا يمكن أن يحلّ `REACH` محل الأمر { $command } ({ $action }). فهو يحلّ محل أمرين اثنين: أحدهما إلى الأعلى أو الأسفل، والآخر إلى اليسار أو اليمين.
king-wrong-target = ينتهي الأمران { $command } و{ $next } عند { $end }، لا عند { $found }.
king-extra-command = يأتي { $found } بعد انتهاء البرنامج الأصلي.
king-program-ends-early = ينتهي هذا البرنامج قبل أوانه، وليس فيه ما يقابل الأمر { $command } ({ $action }).

king-generated = تعطي البذرة { $seed } هذا اللغز بحجم { $size }، ويبدأ الملك فيه من { $start }.
king-no-stars = ضع نجمة على مربع واحد على الأقل ليزورها الملك.
king-star-out-of-reach = تمنع الجدران الملك من الوصول إلى النجمة التي على { $square }.
king-task-mistake = في برنامج المهمة خطأ. { $reason }
king-task-stops = برنامج المهمة لا يصل إلى نهايته. { $reason }
king-reach-forbidden = الأمر `REACH` غير مسموح به في هذه المهمة. استخدم `FORWARD` و`BACKWARD` و`TORIGHT` و`TOLEFT`.
king-stars-left = بقي على الملك أن يزور { $squares }.
king-stars-visited-slowly =
    يزور الملك كل النجوم في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }، لكن يمكن ذلك في { $best } فقط.
king-stars-visited =
    هذا هو الأقصر! يزور الملك كل النجوم في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
king-every-star =
    يزور الملك كل النجوم في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }.
king-more-to-save = صار عدد نقلات البرنامج { $moves }، ويمكن لزوج آخر أن يوفّر المزيد.

king-wrong-command = بدأ الخطأ عند { $action }، في السطر { $line }. كل ما قبله سليم.
king-wrong-pair-on-line = بدأ الخطأ حين استبدلت { $first } و{ $second }، في السطر { $line } من البرنامج المعطى. هذا الزوج يمنع اختيارًا أفضل.
king-wrong-pair = بدأ الخطأ حين استبدلت الأمرين { $command } و{ $next } ({ $first } و{ $second }). هذا الزوج يمنع اختيارًا أفضل.
king-mistake-pair = أخذ الأمرين { $command } و{ $next } زوجًا.
king-mistake-command = تنفيذ { $action } من { $square }.
king-use-loops =
    ابحث عن نقلات تتكرر. يمكن أداء النقلات نفسها على هذه الرقعة باستخدام { $commands ->
        [one] أمر واحد
        [two] أمرين
        [few] { $commands } أوامر
        [many] { $commands } أمرًا
       *[other] { $commands } أمر
    }.
king-good-star =
    { $instead ->
        [yes] ارجع، ثم اسلك أقصر طريق من { $from } إلى النجمة التي على { $to }.
       *[no] والآن اسلك أقصر طريق من { $from } إلى النجمة التي على { $to }.
    }
king-good-pair-on-line =
    { $instead ->
        [yes] ارجع، ثم استبدل { $first } و{ $second }، في السطر { $line } من البرنامج المعطى.
       *[no] والآن استبدل { $first } و{ $second }، في السطر { $line } من البرنامج المعطى.
    }
king-good-pair =
    { $instead ->
        [yes] ارجع، ثم استبدل الأمرين { $command } و{ $next } ({ $first } و{ $second }).
       *[no] والآن استبدل الأمرين { $command } و{ $next } ({ $first } و{ $second }).
    }
