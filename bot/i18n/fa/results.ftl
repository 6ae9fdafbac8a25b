## Results, and the list of tables

leaders-heading = **{ $game }**
leaders-none = **{ $game }**: هنوز بازی امتیازی انجام نشده است. بازی‌های بدون رایانه امتیازی‌اند، مگر میز دوستانه باشد.
leaders-row = { $place }. { $name }: **{ $rating }**، { $won } برد از { $played } بازی
list-awaited = {"\u2068"}{ $channel }{"\u2069"}: { $title }. **نوبت شماست.**
list-playing = {"\u2068"}{ $channel }{"\u2069"}: { $title }
list-lobby = {"\u2068"}{ $channel }{"\u2069"}: { $title }، هنوز شروع نشده
list-empty = در این سرور سر هیچ میزی نیستید. با `/play` میزی باز کنید.
stats-heading = نتیجه‌های **{ $name }** در این سرور
stats-none = **{ $name }** هنوز در این سرور هیچ بازی‌ای را تمام نکرده است.
stats-rated = { $game }، امتیازی: { $won } برد از { $played } بازی، امتیاز **{ $rating }**
stats-friendly = { $game }، دوستانه: { $won } برد از { $played } بازی
stats-computer = { $game }، با رایانهٔ { $level }: { $won } برد از { $played } بازی
