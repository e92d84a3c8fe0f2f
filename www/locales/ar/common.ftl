### Model-translated from ../en/.

placed = السطر { $line }، العمود { $column }: { $sentence }
list-more = { $count } غيرها
out-of-time = نفد الوقت قبل معرفة الإجابة.
out-of-memory = يحتاج هذا إلى ذاكرة أكبر من المسموح بها، وهي { $mebibytes } ميبيبايت.

seen-also = { $before }، { $next }
seen-square = { $square }
seen-piece = { $piece }
seen-free = فارغ
seen-wall = جدار
seen-hole = حفرة
seen-black = أسود
seen-white = أبيض
seen-start = البداية
seen-visited = تمت زيارته، رقم { $number }
seen-star = نجمة
seen-star-collected = نجمة، جُمعت
seen-finish = النهاية
seen-legal-move = نقلة مسموح بها
seen-chosen = مختار
seen-crossed = مشطوب
seen-asked-yes = سُئل عنه: نعم
seen-asked-no = سُئل عنه: لا
seen-asked-number = سُئل عنه: { $number }
seen-ringed = محاط بدائرة
seen-fixed = لن يتحرك أبدًا
seen-forced = مجبَر على الحركة
seen-group = المجموعة { $number }
seen-joined = موصول بالمربع { $square }
seen-onward = القفزات التالية: { $jumps }
seen-cost = القفزات المجرَّبة: { $placements }
