lists:
  # Negations that forbid. The LLM may not touch what their clause names.
  prohibitions: 别 甭 勿 莫 不(要|用|必|许|准|得|可以|需要|想|该|应该|让) 无(需|须) 没必要 用不着 禁止 严禁 切勿 请勿 千万(别|不要|不能) 唔(好|使|要) 不可 暂不
  # Small talk with one of these may claim that something was done, and is not passed on.
  claims: 已 搞定 好了 妥了 完成 完毕 成功 马上 这就 正在 (帮|为|给|替)(你|您)(把|将|开|关|打|调|拉|设|安排|派|叫) (开|关|拉|调|锁|停|派)(上|开|掉|下|去|过去)了
