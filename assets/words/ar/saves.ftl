# Translated by a language model, and not reviewed. ../en/ has the original, with notes.

save-too-large = يتجاوز حد { $mebibytes } MiB
save-too-many-files = يتجاوز حد المضامير والمسودات، وهو { $limit }
save-newer = صيغته { $version }، أحدث من صيغة هذه اللعبة { $known }؛ حدّث Wonky Wheel
save-not-text = ليس نصًا
save-not-progress = ليس ملف تقدم من Wonky Wheel
save-cut-short = الملف مقطوع
save-garbled = فيه خلل في السطر { $line }
save-unknown = فيه "{ $name }"، وهو ما لا تعرفه هذه اللعبة
save-bad-value = في "{ $key }" شيء ناقص أو غير مفهوم

save-broken-link = إنه رابط لا يؤدي إلى شيء
save-busy = نسخة أخرى من اللعبة تحفظ الآن ولم تنته
save-storage-full = مساحة تخزين هذا الموقع ممتلئة
save-storage-blocked = المتصفح يمنع التخزين لهذه الصفحة
save-no-export-folder = لا يوجد مجلد لوضعه فيه
save-no-export = ليس فيه { $name } من مكان آخر؛ ضع واحدًا هناك، أو أفلته على هذه النافذة

save-unreadable = تتعذر قراءة { $place }: { $why }
save-unwritable = تتعذر الكتابة في { $place }: { $why }
save-left-alone = لن يتم تغيير { $place }: { $why }
save-outgrown = تجاوز التقدم حد { $mebibytes } MiB

save-was-missing = لم يتم العثور على { $place }.
save-was-damaged = حدث تلف في { $place }: { $why }. تم الاحتفاظ به باسم { $aside }.
save-restored = تمت استعادة آخر نسخة سليمة.
save-afresh = لا توجد نسخة سليمة، لذا يبدأ التقدم من جديد.

save-summary = الإعدادات { $settings }، أرقام المضامير { $records }، الكؤوس { $trophies }
save-career = الأحداث { $events }، الأزمنة اليومية { $days }
save-files = المضامير { $tracks }، المسودات { $drafts }
save-no-room = تم استبعاد { $name }، فحد حجم التصدير { $mebibytes } MiB وحد ملفاته { $files }
save-file-unreadable = تم استبعاد { $name } لتعذر القراءة: { $why }
save-more-files =
    { $count ->
        [zero] وكذلك { $count } ملف آخر
        [one] وكذلك ملف آخر
        [two] وكذلك ملفان آخران
        [few] وكذلك { $count } ملفات أخرى
        [many] وكذلك { $count } ملفًا آخر
       *[other] وكذلك { $count } ملف آخر
    }

save-import-report = { $parts }.
save-added = تمت إضافة: المضامير { $tracks }، المسودات { $drafts }
save-already-here =
    { $count ->
        [zero] { $count } ملف موجود هنا من قبل
        [one] ملف واحد موجود هنا من قبل
        [two] ملفان موجودان هنا من قبل
        [few] { $count } ملفات موجودة هنا من قبل
        [many] { $count } ملفًا موجودًا هنا من قبل
       *[other] { $count } ملف موجود هنا من قبل
    }
save-renamed = اسم { $old } هنا هو { $new }
save-converted = تم تحويل { $name } إلى UTF-8

earlier-lap = لفة
earlier-race = سباق
earlier-trial = ضد الوقت
earlier-physics = { $kind }، الفيزياء { $version }
earlier-layout = { $kind }، مخطط آخر
