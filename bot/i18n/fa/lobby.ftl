## The lobby

button-join = من هم هستم
button-leave = خروج
button-add-computer = افزودن رایانه
button-remove-computer = حذف رایانه
button-start = شروع
button-make-casual = دوستانه شود
button-make-rated = امتیازی شود
lobby-seated = دور میز: { $names }
lobby-seats = برای { $least } تا { $most } نفر. هر که سر میز است می‌تواند «شروع» را بزند.
lobby-pace-live = بازی زنده: یادآوری پس از 2 دقیقه، پایان مهلت پس از 4 دقیقه.
lobby-pace-daily = بازی روزانه: یادآوری پس از 12 ساعت، پایان مهلت پس از 24 ساعت.
choice-slow = آهسته: هر نوبت 3 روز
lobby-pace-slow = بازی آهسته: یادآوری پس از یک روز و نیم، پایان مهلت پس از 3 روز.
lobby-pace-untimed = بدون مهلت: هر قدر دوست دارید فکر کنید.
lobby-closes = اگر بازی شروع نشود، این میز بسته می‌شود: {"\u2068"}{ $when }{"\u2069"}
lobby-closed = { $expired ->
        [expired] میز { $title } زیاد منتظر ماند و بسته شد.
       *[other] میز { $title } بسته شد.
    } با `/play` میز تازه‌ای باز کنید.
lobby-dms = کارت‌های هر کس که بنشیند با پیام خصوصی می‌رسد. با `/settings me` خاموش می‌شود.
lobby-casual = بازی **دوستانه** است: امتیازها تغییر نمی‌کند و راهنمایی آزاد است.
lobby-rated = بازی **امتیازی** است: نتیجه امتیازتان را تغییر می‌دهد و راهنمایی ندارد.
permission =
    .view_channel = دیدن کانال (View Channel)
    .send_messages = فرستادن پیام (Send Messages)
    .send_messages_in_threads = فرستادن پیام در رشته‌ها (Send Messages in Threads)
    .attach_files = پیوست فایل (Attach Files)
    .connect = اتصال (Connect)
refused-channel-busy = در این کانال یک میز باز است که با `/board` آن را می‌بینید. می‌توانید در کانال یا رشتهٔ دیگری بازی کنید، یا این میز را با `/table end` ببندید.
refused-too-many-tables = این سرور { $limit } میز باز دارد و بیشتر از این نمی‌شود. اول باید یکی تمام شود.
refused-already-started = این بازی شروع شده است. با `/table replace` می‌شود به تازه‌وارد جا داد.
refused-already-seated = شما همین حالا سر این میز نشسته‌اید.
refused-table-full = هر { $seats } صندلی پر است.
refused-too-few-players = این بازی دست‌کم { $least } بازیکن می‌خواهد. صبر کنید کسی بیاید، یا رایانه اضافه کنید.
refused-not-in-private-thread = من عضو این رشتهٔ خصوصی نیستم. اینجا نامم را ببرید تا اضافه شوم، بعد دوباره امتحان کنید.
refused-thread-locked = این رشته قفل است. از مدیران بخواهید بازش کنند، یا جای دیگری بازی کنید.
refused-not-in-server = فقط فرمان‌هایم به این سرور اضافه شده و نمی‌توانم اینجا پیام بدهم. یکی از مدیران می‌تواند مرا با پیوند دعوت اضافه کند.
refused-computers-are-casual = میزی که رایانه دارد همیشه دوستانه است. برای بازی امتیازی رایانه اضافه نکنید.
refused-missing-permissions = بدون این اجازه‌ها نمی‌توانم اینجا میزی باز کنم: { $names }. مدیران سرور می‌توانند آن‌ها را بدهند.
