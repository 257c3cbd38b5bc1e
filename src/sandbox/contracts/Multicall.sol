pragma solidity ^0.8.0;

/// Two functions of Multicall3's interface: several calls in one transaction.
contract Multicall {
    struct Call {
        address target;
        bytes data;
    }

    struct GuardedCall {
        address target;
        bool mayFail;
        bytes data;
    }

    struct Outcome {
        bool succeeded;
        bytes data;
    }

    function tryAggregate(bool mustSucceed, Call[] calldata calls) external payable returns (Outcome[] memory outcomes) {
        outcomes = new Outcome[](calls.length);
        for (uint256 i = 0; i < calls.length; i++) {
            outcomes[i] = run(calls[i].target, calls[i].data, !mustSucceed);
        }
    }

    function aggregate3(GuardedCall[] calldata calls) external payable returns (Outcome[] memory outcomes) {
        outcomes = new Outcome[](calls.length);
        for (uint256 i = 0; i < calls.length; i++) {
            outcomes[i] = run(calls[i].target, calls[i].data, calls[i].mayFail);
        }
    }

    function run(address target, bytes calldata data, bool mayFail) private returns (Outcome memory outcome) {
        (outcome.succeeded, outcome.data) = target.call(data);
        require(outcome.succeeded || mayFail, "a call failed");
    }
}
