## The demo's first message

demo-tip = برای بازی به جای هر دو طرف، بازیکن را از بالای صفحه عوض کنید. ساعتِ آنجا زمان را جلو می‌برد.

## What the demo's page refuses

demo-no-command = اینجا چنین فرمانی نیست، پس چیزی فرستاده نشد. برای دیدن فرمان‌ها / را بنویسید.
demo-option-missing = گزینهٔ { $option } را پر کنید.
demo-not-a-choice = گزینهٔ { $option } باید یکی از این‌ها باشد: { $choices }.
demo-no-roles = سرور آزمایشی نقشی ندارد. این گزینه را خالی بگذارید.
demo-not-a-number = گزینهٔ { $option } باید عددی صحیح باشد.
demo-too-low = گزینهٔ { $option } باید دست‌کم { $limit } باشد.
demo-too-high = گزینهٔ { $option } باید حداکثر { $limit } باشد.
demo-bad-option = گزینهٔ { $option } بیش از اندازه بلند یا کوتاه است.
demo-stray-text = این با هیچ‌یک از گزینه‌های فرمان جور نیست: { $text }
demo-too-long = هر پیام حداکثر { $limit } نویسه دارد.
demo-gone = گفتگو تغییر کرده و آن دیگر اینجا نیست.
demo-no-answer = ربات پاسخی نداد.

## The page's own labels

demo-page =
    .app = ربات
    .channels = کانال‌ها
    .choose = انتخاب کنید
    .close = بستن
    .commands = فرمان‌ها
    .direct = پیام‌های خصوصی
    .dismiss = پنهان کردن
    .members = اعضا
    .mention = نام بردن
    .message = پیام
    .moderator = مدیر
    .new-thread = رشتهٔ تازه:
    .newest = تازه‌ترین پیام ↓
    .no-access = بدون دسترسی
    .play-as = بازی به جای
    .private = فقط شما این را می‌بینید
    .reply = پاسخ
    .send = فرستادن
    .skip = جلو بردن زمان
    .stopped = نمایش پایان یافته است.
    .submit = ثبت
    .thinking = پورت‌ساید در حال فکر کردن است…
