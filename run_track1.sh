#!/usr/bin/env bash
# Sets up .venv on first use, then runs, checks and scores.
set -euo pipefail

usage() {
    cat <<'TEXT'
usage: ./run_track1.sh                                  run the bundled sample
       ./run_track1.sh --dataroot DIR --dataset NAME    run, check and, where there are labels, score a split
       ./run_track1.sh --train --dataroot DIR           first train on DIR/train; --dataset defaults to val

  --outfile F     where the output goes (default: output/NAME.json)
  --model DIR     the model to run (default: the shipped one); with --train, the folder to make (default: output/model)
  --seed N

With --train:
  --train-dataset NAME    a split to train on; repeat it for several (default: train)
  --val-dataset NAME      the split that picks the best checkpoint (default: val, if it has labels)
  --config C, --init M, --dialogues F, --overwrite    as in `track1 train --help`
TEXT
}

fail() {
    echo "error: $*" >&2
    exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
dataroot='' dataset='' outfile='' model='' seed=0 train='' val_dataset='' trains_on_val='' train_flags=()
while (($#)); do
    [[ $1 == --*=* ]] && set -- "${1%%=*}" "${1#*=}" "${@:2}"
    case $1 in
        -h | --help) usage; exit ;;
        --train) train=1; shift; continue ;;
        --overwrite) train_flags+=("$1"); shift; continue ;;
        --dataroot) dataroot=${2-} ;;
        --dataset) dataset=${2-} ;;
        --outfile) outfile=${2-} ;;
        --model) model=${2-} ;;
        --seed) seed=${2-} ;;
        --val-dataset) val_dataset=${2-} ;;
        --train-dataset) train_flags+=(--dataset "${2-}"); [[ ${2-} == val ]] && trains_on_val=1 ;;
        --config | --init | --dialogues) train_flags+=("$1" "${2-}") ;;
        *) fail "unknown option $1; see --help" ;;
    esac
    [[ -n ${2-} ]] || fail "$1 needs a value"
    shift 2
done
if [[ -n $train ]]; then
    [[ -n $dataroot ]] || fail "--train needs --dataroot"
    dataset=${dataset:-val} model=${model:-output/model}
    [[ -z $val_dataset$trains_on_val && -f $dataroot/val/labels.json ]] && val_dataset=val
elif ((${#train_flags[@]})) || [[ -n $val_dataset ]]; then
    fail "the training options need --train"
fi
[[ ${dataroot:+1} == "${dataset:+1}" ]] || fail "--dataroot and --dataset go together"
if [[ -n $dataroot && ! -f $dataroot/$dataset/logs.json ]]; then
    fail "$dataroot/$dataset/logs.json: no such file"
fi

"$root/pipeline/setup_venv.sh" server
track1=$root/.venv/bin/track1

if [[ -z $dataroot ]]; then
    exec "$track1" demo --seed "$seed" ${model:+--model "$model"} ${outfile:+--outfile "$outfile"}
fi
if [[ -n $train ]]; then
    "$track1" train --dataroot "$dataroot" --output "$model" --seed "$seed" \
        ${val_dataset:+--val-dataset "$val_dataset"} ${train_flags[@]+"${train_flags[@]}"}
fi
split=(--dataroot "$dataroot" --dataset "$dataset" --outfile "${outfile:-output/$dataset.json}")
"$track1" run "${split[@]}" --seed "$seed" ${model:+--model "$model"}
"$track1" check "${split[@]}" >&2
if [[ -f $dataroot/$dataset/labels.json ]]; then
    "$track1" score "${split[@]}" --model "${model:-shipped}"
else
    echo "$dataroot/$dataset has no labels.json, so there are no scores" >&2
fi
