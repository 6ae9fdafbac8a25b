# These Persian lists are model-written. The English in ../en explains them.

numbers-typed =
    .words = 0 صفر 1 یک یه اول 2 دو 3 سه سوم 4 چهار چار 5 پنج 6 شش شیش 7 هفت 8 هشت 9 نه 10 ده
        11 یازده 12 دوازده 13 سیزده 14 چهارده 15 پانزده پونزده 16 شانزده شونزده 17 هفده هیفده
        18 هجده هیجده 19 نوزده 20 بیست 30 سی 40 چهل 50 پنجاه 60 شصت 70 هفتاد 80 هشتاد 90 نود
        100 صد یکصد
    .joiner = و

suffixes-typed =
    .to = {""}
    .other = ها ی و رو را م ام ین ش تا

counts-typed =
    .small = یک یه دو سه
    .twice = جفت
    .thrice = {""}
    .counter = تا بار دفعه عدد دانه دونه
    .numbered = {""}
cartagena-counts-typed =
    .place = از به خانه خونه شماره
    .counted = دزد مهره
    .name = {""}
    .distance = خانه خونه قدم
    .rank = اول اولی اولین دوم دومی دومین سوم سومی سومین
lashtan-counts-typed =
    .place = کشتی شماره از الف ب
    .counted = کالا
    .name = {""}
    .distance = {""}
    .rank = {""}

small-talk-typed =
    .manners = لطفا ببخشید
    .no = نه
    .everyday = سلام درود کمک راهنما چطور چطوری چجوری چگونه بازی

cartagena-talk-typed =
    .ending = پایان پایان‌نوبت
    .away = برگشتم برمی‌گردم‌ساعت ساعت دقیقه

requests-typed =
    .undo = پس‌بگیر پس‌گرفتن پس‌می‌گیرم پسش‌بگیر حرکتم‌رو‌پس‌بگیر
    .hint = راهنمایی راهنمایی‌کن چی‌بازی‌کنم
    .panel = صفحه صفحه‌بازی دست دستم دست‌من کارت‌ها کارت‌هام کارت‌هایم
    .history = تاریخچه
    .rules = قوانین قانون آموزش
    .leave = تسلیم تسلیمم تسلیم‌می‌شوم تسلیم‌می‌شم
    .help = کمک راهنما دستورها
