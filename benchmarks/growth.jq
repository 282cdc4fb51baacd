# The operations of quern that cost over 12 times the time or the memory on ten times the input.
[.benchmarks[] | select(.run_type == "iteration" and (.name | test("_200?MB.*/quern$")))]
| group_by(.name) | map(min_by(.real_time))
| group_by(.name | sub("_200?MB"; "")) | map(select(length == 2) | sort_by(.name | length))[]
| map(.bytes_per_second * .cpu_time) as [$less, $more]
| (10 * $less / $more) as $scale
| {name: .[1].name, time: ($scale * .[1].real_time / .[0].real_time),
   memory: ($scale * .[1].peak_bytes / ([.[0].peak_bytes, 4e6] | max))}
| select(.time > 12 or .memory > 12)
| "\(.name): \(.time * 10 | round / 10) times the time, \(.memory * 10 | round / 10) times the memory"
