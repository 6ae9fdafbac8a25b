## The demo's first message

demo-tip = برای اینکه جای هر دو طرف بازی کنید، بازیکن را از بالای صفحه عوض کنید. با دکمهٔ ساعت هم می‌توانید زمان را جلو ببرید.

## What the demo's page refuses

demo-no-command = چنین دستوری نداریم. برای دیدن دستورها / را بنویسید.
demo-option-missing = گزینهٔ { $option } را پر کنید.
demo-not-a-choice = گزینهٔ { $option } باید یکی از این‌ها باشد: { $choices }.
demo-no-roles = در سرور آزمایشی هیچ نقشی تعریف نشده است. این گزینه را خالی بگذارید.
demo-not-a-number = در گزینهٔ { $option } یک عدد صحیح بنویسید.
demo-too-low = گزینهٔ { $option } باید دست‌کم { $limit } باشد.
demo-too-high = گزینهٔ { $option } باید حداکثر { $limit } باشد.
demo-bad-option = متن گزینهٔ { $option } خیلی بلند یا خیلی کوتاه است.
demo-stray-text = این بخش به هیچ‌کدام از گزینه‌های دستور نمی‌خورد: { $text }
demo-too-long = پیام نباید بیشتر از { $limit } حرف باشد.
demo-gone = این پیام دیگر در گفت‌وگو نیست. از آخرین پیام استفاده کنید.
demo-no-answer = ربات پاسخی نداد.

## The page's own labels

demo-page =
    .app = ربات
    .channels = کانال‌ها
    .choose = انتخاب کنید
    .close = بستن
    .commands = دستورها
    .direct = پیام‌های خصوصی
    .dismiss = پنهان کردن
    .members = اعضا
    .mention = منشن
    .message = پیام
    .moderator = مدیر
    .new-thread = ترد تازه:
    .newest = تازه‌ترین پیام ↓
    .no-access = بدون دسترسی
    .play-as = بازی به جای
    .private = فقط شما این را می‌بینید
    .reply = پاسخ
    .send = فرستادن
    .skip = جلو بردن زمان
    .stopped = نسخهٔ آزمایشی متوقف شد.
    .submit = ثبت
    .thinking = پورت‌ساید دارد فکر می‌کند…
